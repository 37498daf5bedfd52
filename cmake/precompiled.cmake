# Parsing library headers is two thirds of the time that a file takes to compile or lint, so each set is parsed once.
set(standard_headers <algorithm> <array> <atomic> <chrono> <cmath> <deque> <functional> <map> <memory> <numeric>
    <optional> <set> <span> <string> <unordered_map> <unordered_set> <variant> <vector> <fmt/core.h> <tl/expected.hpp>)
set(widget_headers <QApplication> <QAbstractScrollArea> <QAbstractTableModel> <QBoxLayout> <QCheckBox> <QComboBox>
    <QDialog> <QKeyEvent> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPushButton> <QTableView> <QTimer> <QToolButton>)

# The target that owns a set of headers. Others share it through REUSE_FROM, and need the same compiler options.
function(add_precompiled_headers name)
    cmake_parse_arguments(PARSE_ARGV 1 given "" "" "HEADERS;LIBRARIES;OPTIONS")
    file(CONFIGURE OUTPUT "${name}_autogen/empty.cpp" CONTENT "")
    add_library(${name} STATIC "${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/empty.cpp")
    target_link_libraries(${name} PRIVATE fmt::fmt tl::expected ${given_LIBRARIES})
    target_compile_options(${name} PRIVATE ${given_OPTIONS})
    target_precompile_headers(${name} PRIVATE ${standard_headers} ${given_HEADERS})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    add_dependencies(precompiled_headers ${name})
endfunction()

add_custom_target(precompiled_headers)
