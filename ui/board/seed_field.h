#pragma once

#include "ui/models/services.h"

#include <QLineEdit>

namespace puzzlebox::ui {

class SeedField : public QLineEdit {
    Q_OBJECT

public:
    static constexpr Phrase label = PHRASE("form", "Seed");

    explicit SeedField(const Services& services);

    /// A new one, if nothing was typed.
    Result<Seed> seed() const;

private:
    const Services& services_;
};

} // namespace puzzlebox::ui
