# See ../../en/messages/inference.ftl.

report-derived = Ich habe { $columns } aus { $sources } entnommen.
report-need = Ein Wunsch des Zwecks { $need } entfällt: { $problem }.
