# Dear ImGui. Set FETCHCONTENT_SOURCE_DIR_IMGUI to use sources that are already on disk.
include(FetchContent)
FetchContent_Declare(imgui
  URL ${imgui_url}
  URL_HASH ${imgui_hash}
)
FetchContent_MakeAvailable(imgui)

add_library(imgui STATIC
  ${imgui_SOURCE_DIR}/imgui.cpp
  ${imgui_SOURCE_DIR}/imgui_draw.cpp
  ${imgui_SOURCE_DIR}/imgui_tables.cpp
  ${imgui_SOURCE_DIR}/imgui_widgets.cpp
)
target_include_directories(imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR})
target_compile_definitions(imgui PUBLIC
  IMGUI_USER_CONFIG="${PROJECT_SOURCE_DIR}/wasm/ui/imgui_config.h"
)

if(EMSCRIPTEN)
  # For the bundle's notices. stb's licence is the comment that ends each of its files.
  file(READ ${imgui_SOURCE_DIR}/imstb_truetype.h stb_source)
  string(REGEX MATCH "ALTERNATIVE A - MIT[^*]*" stb_licence "${stb_source}")
  file(WRITE ${PROJECT_BINARY_DIR}/licences/stb.txt "${stb_licence}")
  configure_file(${imgui_SOURCE_DIR}/LICENSE.txt ${PROJECT_BINARY_DIR}/licences/imgui.txt COPYONLY)
endif()
