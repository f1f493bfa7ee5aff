import type { Upload } from '../../shared/api/schemas/packs.ts';

export const UPLOAD_SECONDS = 600;

/** Where pictures and clips are kept. They go there straight from the browser, being too large for a Lambda. */
export interface MediaStore {
  /** A form that stores one file of up to the size limit, under this name and as this type. */
  allowUpload(name: string, type: string): Promise<Upload['upload']>;
}
