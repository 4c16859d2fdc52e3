#include "ui/games/maze/camera.h"

#include "core/games/maze/print/atlas.h"

namespace puzzlebox::ui::maze {
namespace {

constexpr double scaleForCell(double pixels) {
    return pixels / puzzlebox::maze::Atlas::cellSide;
}

constexpr double legibleScale = scaleForCell(17);
constexpr double closeScale = scaleForCell(32);
constexpr double largestScale = scaleForCell(84);

/// The nearest value from `low` to `high`, or their middle if no value lies between them.
double confined(double value, double low, double high) {
    return low <= high ? std::clamp(value, low, high) : (low + high) / 2;
}

} // namespace

Camera::Camera(QObject* parent) : QObject(parent) {
    glide_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this](const QVariant& centre) {
        if (glide_.state() == QAbstractAnimation::Running) {
            place(scale_, centre.toPointF());
        }
    });
}

void Camera::reset(const QRectF& bounds, QPointF focus) {
    bounds_ = bounds;
    zoomed_ = false;
    setViewport(viewport_, focus);
}

void Camera::setViewport(const QRectF& viewport, QPointF focus) {
    const bool showedAll = showsAll();
    viewport_ = viewport;
    glide_.stop();
    if (zoomed_) {
        place(showedAll ? 0 : scale_, centre_);
    } else {
        place(fittingScale() >= legibleScale ? 0 : closeScale, focus);
    }
}

double Camera::fittingScale() const {
    constexpr double smallest = 1e-4;
    return std::clamp(
        std::min(viewport_.width() / bounds_.width(), viewport_.height() / bounds_.height()),
        smallest, largestScale);
}

void Camera::place(double scale, QPointF centre) {
    scale_ = std::clamp(scale, fittingScale(), largestScale);
    const QSizeF half = viewport_.size() / scale_ / 2;
    centre_ = {
        confined(centre.x(), bounds_.left() + half.width(), bounds_.right() - half.width()),
        confined(centre.y(), bounds_.top() + half.height(), bounds_.bottom() - half.height())};
    emit changed();
}

QTransform Camera::transform() const {
    const QPoint shift = (viewport_.center() - centre_ * scale_).toPoint();
    return QTransform::fromTranslate(shift.x(), shift.y()).scale(scale_, scale_);
}

void Camera::zoomBy(double factor, QPointF anchor) {
    const double scale = std::clamp(scale_ * factor, fittingScale(), largestScale);
    const QPointF offset = anchor - viewport_.center();
    zoomed_ = true;
    glide_.stop();
    place(scale, centre_ + offset / scale_ - offset / scale);
}

void Camera::toggleFit(QPointF focus) {
    zoomed_ = true;
    glide_.stop();
    place(showsAll() ? std::max(closeScale, 1.5 * scale_) : 0, focus);
}

void Camera::panBy(QPointF pixels) {
    centreOn(centre_ - pixels / scale_);
}

void Camera::centreOn(QPointF point) {
    glide_.stop();
    place(scale_, point);
}

void Camera::reveal(const QRectF& area, const QRectF& focus, int milliseconds) {
    const QSizeF half = viewport_.size() / scale_ / 2;
    QPointF target = centre_;
    for (const QRectF& wanted : {area, focus}) {
        target = {
            confined(target.x(), wanted.right() - half.width(), wanted.left() + half.width()),
            confined(target.y(), wanted.bottom() - half.height(), wanted.top() + half.height())};
    }
    if (milliseconds == 0 || showsAll() || target == centre_) {
        centreOn(target);
        return;
    }
    glide_.stop();
    glide_.setStartValue(centre_);
    glide_.setEndValue(target);
    glide_.setDuration(milliseconds);
    glide_.start();
}

} // namespace puzzlebox::ui::maze
