#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleHintReturn>
#include <QStyleHints>
#include <QStyleOption>

#include <array>
#include <cmath>

namespace puzzlebox::ui {
namespace {

const Theme* currentTheme = nullptr;

/// Draws the focus frame over its widget's neighbours, with its round corners.
class Style final : public QProxyStyle {
public:
    using QProxyStyle::QProxyStyle;

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        return hint == SH_FocusFrame_AboveWidget ? 1
               : hint == SH_FocusFrame_Mask      ? 0
                                            : QProxyStyle::styleHint(hint, option, widget, result);
    }
};

bool systemIsDark() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#else
    // Only the palette tells, and only until ours has replaced it.
    static const bool dark = QApplication::palette().window().color().lightness() < 128;
    return dark;
#endif
}

QFont applicationFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
    // Naming the Chinese fonts keeps Japanese forms of the characters out.
    QStringList families{"PingFang SC", "Microsoft YaHei UI", "Noto Sans CJK SC"};
    families.removeIf([](const QString& family) { return !QFontDatabase::hasFamily(family); });
    // Without a desktop, the system's font is only whichever one fontconfig meets first.
    const bool chosenByDesktop = font.family() != "Sans Serif";
    families.insert(chosenByDesktop ? 0 : families.size(), font.family());
    font.setFamilies(families);
    font.setPixelSize(14);
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    font.setFeature("tnum", 1);
#endif
    return font;
}

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.card, colours.page);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::ToolTipText, QPalette::BrightText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.muted);
    }
    palette.setColor(QPalette::Base, colours.card);
    palette.setColor(QPalette::AlternateBase, colours.page);
    palette.setColor(QPalette::ToolTipBase, colours.card);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.accentFill);
    palette.setColor(QPalette::HighlightedText, colours.text);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::LinkVisited, colours.accent);
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    const std::array<std::pair<const char*, QColor>, 12> names{
        {{"@page", colours.page},
         {"@card", colours.card},
         {"@line", colours.line},
         {"@text", colours.text},
         {"@muted", colours.muted},
         {"@faint", mixed(colours.muted, colours.card, 0.45)},
         {"@accent", colours.accent},
         {"@onAccent", readableOn(colours.accent)},
         {"@fill", colours.accentFill},
         {"@good", colours.good},
         {"@warning", colours.warning},
         {"@bad", colours.bad}}};
    for (const auto& [name, colour] : names) {
        sheet.replace(name, colour.name());
    }
    return sheet.replace("@mode", colours.dark ? "dark" : "light");
}

double luminance(const QColor& colour) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

} // namespace

QColor Theme::operator[](Tone tone) const {
    return std::array{text, muted, accent, good, warning, bad}[static_cast<int>(tone)];
}

const Theme& lightTheme() {
    static const Theme light{false,    0xf5f4f0, 0xffffff, 0xe0ded7, 0x1d2129, 0x5f6672,
                             0x2757d6, 0xe6ecfc, 0x17754a, 0x9a5b00, 0xc22f2f};
    return light;
}

const Theme& darkTheme() {
    static const Theme dark{true,     0x12151c, 0x1b202a, 0x2c3340, 0xe8ebf1, 0x9aa3b2,
                            0x7ea6ff, 0x232f4b, 0x56d296, 0xf2b84b, 0xff7b7b};
    return dark;
}

const Theme& theme() {
    return currentTheme != nullptr ? *currentTheme : lightTheme();
}

void useTheme(ThemeChoice choice) {
    const bool dark = systemIsDark() ? choice != ThemeChoice::Light : choice == ThemeChoice::Dark;
    const Theme* wanted = dark ? &darkTheme() : &lightTheme();
    if (currentTheme == nullptr) {
        QApplication::setStyle(new Style("Fusion"));
        QApplication::setFont(applicationFont());
    }
    if (std::exchange(currentTheme, wanted) != wanted) {
        QApplication::setPalette(paletteOf(*wanted));
        qApp->setStyleSheet(styleSheetOf(*wanted));
    }
}

QFont sizedFont(int pixels, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPixelSize(std::max(pixels, 1));
    font.setWeight(weight);
    return font;
}

double contrast(const QColor& one, const QColor& other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor readableOn(const QColor& background) {
    for (const QColor& ink : {darkTheme().page, QColor(Qt::white)}) {
        if (contrast(ink, background) >= 4.5) {
            return ink;
        }
    }
    return Qt::black;
}

QColor mixed(const QColor& from, const QColor& to, double share) {
    const auto part = [&](float a, float b) { return static_cast<float>(std::lerp(a, b, share)); };
    return QColor::fromRgbF(part(from.redF(), to.redF()), part(from.greenF(), to.greenF()),
                            part(from.blueF(), to.blueF()));
}

QColor translucent(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

} // namespace puzzlebox::ui
