#include <fmt/format.h>

// libfmt has this function, but under the name that GCC gives it, and clang's differs.
template void fmt::detail::vformat_to(buffer<char>&, string_view, format_args, locale_ref);
