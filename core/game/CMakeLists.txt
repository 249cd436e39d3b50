add_layer(game FOLDERS reader SOURCES
  gap.cpp
  methods.cpp
  problem.cpp
  reader/brackets.cpp
  reader/characters.cpp
  reader/headings.cpp
  reader/marks.cpp
  reader/numbers.cpp
  reader/numeral.cpp
  reader/reader.cpp
  reader/tokens.cpp
  row.cpp
)
