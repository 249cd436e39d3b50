include(FetchContent)
set(INSTALL_GTEST OFF)
FetchContent_Declare(googletest
  URL ${googletest_url}
  URL_HASH ${googletest_hash}
  FIND_PACKAGE_ARGS NAMES GTest
)
FetchContent_MakeAvailable(googletest)
include(GoogleTest)

function(add_suite name layer)
  add_executable(${name} ${ARGN})
  target_include_directories(${name} PRIVATE support)
  target_compile_definitions(${name} PRIVATE PROJECT_ROOT="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE ${layer} coin_line_warnings GTest::gtest_main)
  precompile_headers(${name} lesson/lesson.h)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endfunction()

file(GLOB core_test_sources CONFIGURE_DEPENDS
  catalogue/*.cpp check/*.cpp coins/*.cpp input/*.cpp lesson/*.cpp recurrence/*.cpp trace/*.cpp view/*.cpp
)
add_suite(core_tests coin_line_view ${core_test_sources})

add_subdirectory(bench)
add_subdirectory(fuzz)

# Hands the listings, exactly as the page shows them, to the tests that compile and run them.
add_executable(print_listings listings/print_listings.cpp)
target_include_directories(print_listings PRIVATE support)
target_link_libraries(print_listings PRIVATE coin_line_view coin_line_warnings)

if(COIN_LINE_SCREEN)
  file(GLOB screen_test_sources CONFIGURE_DEPENDS ui/*.cpp)
  add_suite(screen_tests coin_line_ui ${screen_test_sources})
endif()
