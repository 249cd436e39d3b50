add_layer(lesson USES coin_line_game)
