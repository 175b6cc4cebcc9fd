# See ../../en/messages/inference.ftl.

report-derived = J'ai tiré { $columns } de { $sources }.
report-need = Un souhait de l'usage { $need } est laissé de côté : { $problem }.
