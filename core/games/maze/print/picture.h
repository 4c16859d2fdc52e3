#pragma once

#include "core/base/names.h"
#include "core/base/result.h"
#include "core/games/maze/board/maze.h"

namespace puzzlebox::maze {

enum class PictureFormat { Png, Svg, Json };
inline constexpr Names<PictureFormat, 3> pictureSuffixes{{"png", "svg", "json"}};

std::optional<PictureFormat> pictureFormatOf(const QString& path);

/// Saves one maze, with its solution or without. PNG and SVG need a QGuiApplication.
Result<> savePicture(const Maze& maze, bool withSolution, PictureFormat format,
                     const QString& path);

} // namespace puzzlebox::maze
