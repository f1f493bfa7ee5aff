import { messages } from '../../message.ts';

export default messages('upload', {
  overQuota:
    'There is no room for this file. Each teacher may keep {megabytes, number} MB of uploads, in up to {files, number} files. To free space, take pictures and clips out of your packs, or delete packs and homework that have them. A file is deleted once nothing has used it for {unusedDays, number} days, and no sooner than {leastDays, number} days after its upload. Until then, link to a file on another site.',
  pastSize: 'The file is larger than the {size, number} bytes that were declared. Begin again, with its true size.',
  ownerNames: 'Only the owner key may give a file its `name` or its `teacher`. Leave them out.',
});
