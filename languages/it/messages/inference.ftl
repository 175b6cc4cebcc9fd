# See ../../en/messages/inference.ftl.

report-derived = Ho ricavato { $columns } da { $sources }.
report-need = Ho tralasciato una preferenza dell'uso { $need }: { $problem }.
