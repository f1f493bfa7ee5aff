import type { KindName } from '../../shared/questions/kinds/list.ts';
import { nearest } from './nearest.tsx';
import { order } from './order.tsx';
import type { KindScreens } from './screens.ts';
import { several } from './several.tsx';

export default { nearest, order, several } satisfies Record<KindName, KindScreens>;
