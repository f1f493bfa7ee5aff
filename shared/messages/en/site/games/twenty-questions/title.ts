import { phrases } from '../../../../message.ts';

export default phrases({ title: '20 Questions' });
