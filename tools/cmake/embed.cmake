# Turns data files into C++ initializers, in the current build folder.

function(write_if_changed name text)
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/${name}.new "${text}")
  file(COPY_FILE ${CMAKE_CURRENT_BINARY_DIR}/${name}.new ${CMAKE_CURRENT_BINARY_DIR}/${name} ONLY_IF_DIFFERENT)
endfunction()

# A ListingFile for each file of a problem's listings folder.
function(embed_listings output folder)
  file(GLOB paths CONFIGURE_DEPENDS ${folder}/*/[a-z]*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
  set(pairs "")
  foreach(path IN LISTS paths)
    string(REGEX REPLACE ".*/([^/]+/[^/.]+)\\.[a-z]+$" "\\1" name ${path})
    file(READ ${path} text)
    string(APPEND pairs "{\"${name}\", R\"listing(${text})listing\"},\n")
  endforeach()
  write_if_changed(${output} "${pairs}")
endfunction()

# A Locale for each language's .po file. Strings there are quoted, escaped and continued as in C++,
# so only the keywords between them need replacing.
function(embed_locales output folder)
  set(locales "")
  foreach(code IN LISTS ARGN)
    set(path ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/${code}.po)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} text)
    string(REGEX REPLACE "\n#[^\n]*" "" text "\n${text}")
    # The first entry is the header.
    string(REGEX MATCH "\nmsgstr[^\n]*(\n\"[^\n]*)*(.*)" header_and_rest "${text}")
    string(REGEX REPLACE "\nmsgctxt([^\n]*(\n\"[^\n]*)*)\nmsgid" "\nmsgid\\1 \"|\"" text "${CMAKE_MATCH_2}")
    string(REGEX REPLACE "\nmsgstr[^\n]*(\n\"[^\n]*)*" "," keys "${text}")
    string(REPLACE "\nmsgid" "\n" keys "${keys}")
    string(REGEX REPLACE "\nmsgid[^\n]*(\n\"[^\n]*)*\nmsgstr" "\n\"\\\\0\"" texts "${text}")
    string(APPEND locales "Locale{\"${code}\", [] {\n  static const auto all = sorted({${keys}}, ${texts});\n"
      "  return std::span(all);\n}},\n")
  endforeach()
  write_if_changed(${output} "${locales}")
endfunction()
