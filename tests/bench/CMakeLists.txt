file(GLOB benchmarks CONFIGURE_DEPENDS *.cpp)
list(FILTER benchmarks EXCLUDE REGEX bare_launch)
add_executable(tableside_bench ${benchmarks})
target_link_libraries(tableside_bench PRIVATE tableside_support)
tableside_warnings(tableside_bench)

# The baseline of the launch: Qt alone, with none of the app linked in.
add_executable(tableside_bare_launch bare_launch.cpp)
target_link_libraries(tableside_bare_launch PRIVATE Qt6::Widgets Qt6::Charts Qt6::Sql)
tableside_warnings(tableside_bare_launch)
add_dependencies(tableside_bench tableside_bare_launch)
