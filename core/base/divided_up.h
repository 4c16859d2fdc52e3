#pragma once

#include <concepts>
#include <type_traits>

namespace puzzlebox {

/// For an amount that is not negative.
template <std::integral Number>
constexpr Number dividedUp(Number amount, std::type_identity_t<Number> divisor) {
    return (amount + divisor - 1) / divisor;
}

} // namespace puzzlebox
