### Questions, and the story of a tree’s growth.
