import { get, session } from '../base/api.js';
import { component } from '../base/dom.js';
import { route } from '../base/router.js';
import { watch } from '../base/vue.js';
import { closeDialogs, dialogs } from '../ui/dialog.js';
import { closeMenu, menu } from '../ui/menu.js';
import { clearToasts, toasts } from '../ui/toasts.js';
import { Login } from './login.js';
import { Shell } from './shell.js';

// Apart from the page, so that typing in a dialog does not draw the page again.
const Overlays = component(() => () => [dialogs(), menu(), toasts()]);

export const App = component(() => {
  get('/session').then(
    (found) => (session.value = found),
    () => (session.value = null)
  );
  watch([route, session], () => {
    closeMenu();
    closeDialogs();
  });
  watch(session, clearToasts);

  return () => (session.value ? [Shell({}), Overlays({})] : session.value === null && Login({}));
});
