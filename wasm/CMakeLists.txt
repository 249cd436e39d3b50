include(${PROJECT_SOURCE_DIR}/tools/cmake/imgui.cmake)

add_layer(ui USES view PRECOMPILES view/viewer.h)
target_link_libraries(coin_line_ui PUBLIC imgui)

if(NOT EMSCRIPTEN)
  return()
endif()

# An ES module that makes no request and generates no code at run time.
function(add_wasm_module name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES SUFFIX ".mjs")
  target_link_libraries(${name} PRIVATE coin_line_warnings embind)
  target_link_options(${name} PRIVATE
    --no-entry
    -sALLOW_MEMORY_GROWTH
    -sDYNAMIC_EXECUTION=0
    # With "worker" the glue assumes no document, and so runs in Node too.
    -sENVIRONMENT=web,worker
    -sEXPORT_ES6
    -sFILESYSTEM=0
    -sMALLOC=emmalloc
    # The stack comes first in memory, so that an overflow traps instead of corrupting data.
    -Wl,--stack-first
  )
endfunction()

add_wasm_module(solver solver_bindings.cpp)
target_link_libraries(solver PRIVATE coin_line_problems)
# Without RTTI, Embind names types through printf, which only the lesson has in any case.
target_compile_options(solver PRIVATE -frtti)
# cached-tree at its limit is 5,000 calls deep.
target_link_options(solver PRIVATE -sINCOMING_MODULE_JS_API=[] -sINITIAL_HEAP=4MB -sSINGLE_FILE -sSTACK_SIZE=2MB)

add_wasm_module(lesson
  check_values.cpp judge_bindings.cpp lesson_bindings.cpp lesson_values.cpp renderer.cpp shared_heap.cpp
  slide_bindings.cpp
)
target_link_libraries(lesson PRIVATE coin_line_ui)
precompile_headers(lesson view/viewer.h)
target_compile_definitions(lesson PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
target_link_options(lesson PRIVATE
  -fno-rtti
  # The bundle unpacks the wasm, and hands it over through these.
  -sINCOMING_MODULE_JS_API=locateFile,wasmBinary
  -sINITIAL_HEAP=8MB
  # A lesson's search is 200 calls deep at most. Data below 1 MB has shorter addresses.
  -sSTACK_SIZE=512KB
  -sTEXTDECODER=2
)

# For a module that compresses well.
set(binaryen_passes
  --one-caller-inline-max-function-size=20
  # Lets a load hold its own offset. The first kilobyte is only the far end of the stack.
  --low-memory-unused
  -Oz
  # Puts like functions, such as a template's instances, side by side.
  --reorder-functions-by-name
)
list(JOIN binaryen_passes "," binaryen_passes)
target_link_options(lesson PRIVATE
  ${inlining_of_small_frames}
  -sBINARYEN_EXTRA_PASSES=${binaryen_passes}
  # With this, functions keep their names until the last step. Binaryen's warning that it has
  # "no output file" comes from printing the map, and is harmless.
  --emit-symbol-map
)
