#pragma once

#include <array>
#include <string_view>

namespace puzzlebox::minecube {

/// From Monday to Sunday, what differs from the default settings.
std::array<std::string_view, 7> dailyAssignments();

} // namespace puzzlebox::minecube
