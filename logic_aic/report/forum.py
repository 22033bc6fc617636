from logic_aic.api.forum import forum_text as forum_text
from logic_aic.api.forum import lettered_grid as lettered_grid
