# See ../../en/messages/inference.ftl.

report-derived = Ich habe { $columns } aus { $sources } entnommen.
report-need = Beim Zweck { $need } entfällt ein Wunsch: { $problem }.
