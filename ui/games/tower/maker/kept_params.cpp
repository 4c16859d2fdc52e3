#include "ui/games/tower/maker/kept_params.h"

#include "core/formats/json.h"
#include "core/games/tower/generator/params_json.h"

namespace puzzlebox::ui::tower {
namespace {

/// Empty while the lists are the standard ones, which follow the numbers.
const Preference<QString> editedParams{"tower/editedParams"};

} // namespace

SharedParams keptParams(const Preferences& preferences, const Settings& settings) {
    const Params standard = Params::from(settings);
    const auto file = json::parse(preferences.get(editedParams).toUtf8());
    auto params = std::make_shared<Params>(
        file ? readParams(file->toObject(), settings).value_or(standard) : standard);
    for (const NumberParam& row : numberParams()) {
        (*params).*row.field = standard.*row.field;
    }
    return params;
}

void keepParams(Preferences& preferences, const Params& params) {
    preferences.set(editedParams, params == Params::from(params.settings())
                                      ? QString()
                                      : QString::fromUtf8(json::compact(paramsJson(params))));
}

} // namespace puzzlebox::ui::tower
