import { copyRequest } from '../../../shared/api/schemas/packs.ts';
import { refuse } from '../../../shared/core/problem.ts';
import words from '../../../shared/messages/en/server/packs.ts';
import { hashSecret } from '../../store/table/secrets.ts';
import { keyFor } from '../../teaching/credentials.ts';
import { type Agreed, once } from '../once.ts';
import { json } from '../reply.ts';
import { byTeacher, type Handlers } from '../request.ts';
import { onSavedPack, saveNew } from './packs.ts';

/** A link names its pack, and whoever follows it gets a copy of that pack as it then is. */
export const packLinkHandlers: Handlers = {
  getPackLink: onSavedPack(async ({ id }, _request, { store }) =>
    json({ linked: (await store.library.linkHash(id)) !== undefined }),
  ),

  linkPack: onSavedPack(async ({ id }, request, services) => {
    const linkOf = ({ token }: Agreed): string => keyFor(id, token('link'));
    const { agreed } = await once(request, services, {
      scope: `linkPack ${id}`,
      prepare: (agreed) => () => services.store.library.link(id, hashSecret(linkOf(agreed))),
    });
    return json({ link: linkOf(agreed) }, 201);
  }),

  unlinkPack: onSavedPack(async ({ id }, _request, { store }) => {
    await store.library.unlink(id);
    return json({});
  }),

  copyPack: byTeacher(async (teacher, request, services) => {
    const { library } = services.store;
    const { link } = request.json(copyRequest);
    const [id = ''] = link.split('.');
    const { result } = await once(request, services, {
      scope: 'copyPack',
      asked: link,
      async prepare(agreed) {
        const found = (await library.linkHash(id)) === hashSecret(link) && (await library.lookUp(id));
        const { pack } = await library.read(found || refuse('not_found', words.noSuchLink()));
        return async () => ({ id: (await saveNew(library, teacher.id, pack, agreed)).id, title: pack.title });
      },
    });
    return json(result, 201);
  }),
};
