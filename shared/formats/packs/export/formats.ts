export const EXPORT_FORMATS = ['json', 'csv', 'xlsx', 'gift'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];
