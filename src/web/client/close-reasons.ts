import type { CloseReason } from '../../api/sharing/api.ts';
import type { Message } from '../../language/message.ts';
import { WRONG_KEY } from './http.ts';

export const CLOSE_REASONS: Readonly<Record<CloseReason, { status: number; message: Message }>> = {
  revoked: {
    status: WRONG_KEY,
    message: {
      en: 'This link has been revoked. A new one can be made on the GM’s computer, under Players.',
      it: 'Questo link è stato revocato. Se ne può creare uno nuovo dal computer del GM, in Giocatori.',
    },
  },
  unshared: {
    status: 503,
    message: {
      en: 'Sharing has been turned off. This page catches up by itself once it is turned on again, on the GM’s computer.',
      it: 'La condivisione è stata spenta. Questa pagina si rimetterà in pari da sola quando verrà riattivata dal computer del GM.',
    },
  },
};
