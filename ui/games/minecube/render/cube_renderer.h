#pragma once

#include <QImage>
#include <QMatrix4x4>

#include <memory>
#include <span>

namespace puzzlebox::ui::minecube {

/// One instance, as the shader reads it. Colours are red, green, blue and opacity.
struct Cube {
    QVector3D centre;
    float side = 0;
    QVector4D fill;
    QVector4D edge;

    bool operator==(const Cube&) const = default;
};

inline QVector4D tint(const QColor& colour, double opacity) {
    return {colour.redF(), colour.greenF(), colour.blueF(), static_cast<float>(opacity)};
}

/// Draws any number of cubes in one instanced call. The only user of Qt 3D.
///
/// It renders to a texture, only when asked, and hands back the picture. A native 3D window would
/// cover the widgets on top of it, trap the keyboard, and wake hundreds of times a second.
class CubeRenderer {
public:
    /// Whether there is OpenGL 3.3 that takes our shaders, and Qt 3D's plugin for it.
    /// PUZZLEBOX_NO_OPENGL in the environment says that there is not.
    static bool isAvailable();
    /// Starting the engine is slow, so all viewports that exist at one time have the same one.
    static std::shared_ptr<CubeRenderer> shared();

    CubeRenderer();
    ~CubeRenderer();
    CubeRenderer(const CubeRenderer&) = delete;
    CubeRenderer& operator=(const CubeRenderer&) = delete;

    /// The cubes on a transparent ground, the last one on top. Null if the driver drew nothing.
    QImage render(std::span<const Cube> cubes, const QMatrix4x4& worldToClip, const QVector3D& eye,
                  QSize pixels);

private:
    struct Engine;
    std::unique_ptr<Engine> engine_;
};

} // namespace puzzlebox::ui::minecube
