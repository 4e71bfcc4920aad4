### Options and recipes, and what is wrong with a setting.
