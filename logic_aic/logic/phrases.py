from logic_aic.report.phrases import listed as listed
from logic_aic.report.phrases import say as say
