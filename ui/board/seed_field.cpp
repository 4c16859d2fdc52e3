#include "ui/board/seed_field.h"

#include "ui/theme/watch.h"

namespace puzzlebox::ui {

SeedField::SeedField(const Services& services) : services_(services) {
    withLanguage(this, [this] {
        setPlaceholderText(tr("A number or words"));
        setAccessibleName(Message(label).text());
    });
}

Result<Seed> SeedField::seed() const {
    const QString typed = text().trimmed();
    return typed.isEmpty() ? services_.launcher.nextSeed() : Seed::parse(toUtf8(typed));
}

} // namespace puzzlebox::ui
