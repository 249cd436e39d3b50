# Collects the licences of what Emscripten links in, for the bundle's notices.
function(collect_licence path name)
  configure_file(${EMSCRIPTEN_ROOT_PATH}/${path} ${PROJECT_BINARY_DIR}/licences/${name}.txt COPYONLY)
endfunction()

collect_licence(LICENSE emscripten)
collect_licence(system/lib/libc/musl/COPYRIGHT musl)
collect_licence(system/lib/libcxx/LICENSE.TXT libcxx)
