# See ../../en/messages/inference.ftl.

report-derived = He sacado { $columns } de { $sources }.
report-need = Queda fuera un deseo del uso { $need }: { $problem }.
