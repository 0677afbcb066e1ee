import { Toast as Base } from '@base-ui/react/toast';
import { X } from 'lucide-react';
import {
  createContext,
  use,
  useCallback,
  useEffect,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { createPortal } from 'react-dom';
import { Button, IconButton } from '../buttons/button.tsx';
import { topDialog } from '../dialogs/dialog.tsx';
import { t } from '../language/t.ts';
import styles from './toast.module.css';

const SHOWN_MS = 4000;
const SHOWN_WITH_ACTION_MS = 12_000;
/** Of plain news. An error or an Undo is never pushed out; the stack scrolls instead. */
const MOST_STACKED = 3;

export interface Toast {
  text: string;
  /** With either, it stays until it is dismissed. */
  tone?: 'error' | 'waiting';
  action?: { label: string; run: () => void };
}

/** Returns a function that takes the toast back. */
type ShowToast = (toast: Toast) => () => void;

const ToastContext = createContext<ShowToast | null>(null);

export function useToast(): ShowToast {
  const show = use(ToastContext);
  if (!show) throw new Error('useToast needs a ToastProvider above it.');
  return show;
}

/** Toasts end with their provider, so that no action outlives the page whose state it uses. */
export function ToastProvider({ children }: { children: ReactNode }): ReactElement {
  const [manager] = useState(() => Base.createToastManager<Toast>());
  const show = useCallback<ShowToast>(
    (toast) => {
      const shownMs = toast.action ? SHOWN_WITH_ACTION_MS : SHOWN_MS;
      const id = manager.add({ data: toast, timeout: toast.tone ? 0 : shownMs });
      return () => manager.close(id);
    },
    [manager],
  );

  return (
    <ToastContext value={show}>
      <Base.Provider toastManager={manager} limit={Infinity}>
        <Toasts />
      </Base.Provider>
      {children}
    </ToastContext>
  );
}

function Toasts(): ReactElement {
  const { toasts, close } = Base.useToastManager<Toast>();
  const [host] = useState(() =>
    Object.assign(document.createElement('div'), { className: styles.host }),
  );

  // Whatever is outside a modal dialog is inert, so the toasts go into the top one.
  useEffect(() => {
    function moveToTop(): void {
      const top = topDialog() ?? document.body;
      if (host.parentNode !== top) top.append(host);
    }
    const observer = new MutationObserver(moveToTop);
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
    moveToTop();
    return () => {
      observer.disconnect();
      host.remove();
    };
  }, [host]);

  return createPortal(
    <Base.Viewport className={styles.toasts} aria-label={t('Notifications')}>
      {toasts.map((toast, age) => {
        const { text, tone, action } = toast.data ?? {};
        if (age >= MOST_STACKED && !tone && !action) return null;
        return (
          <Base.Root
            key={toast.id}
            toast={toast}
            className={styles.toast}
            role={tone === 'error' ? 'alert' : 'group'}
            aria-modal={undefined}
            swipeDirection={[]}
            // Escape closes the toast, and not the dialog that it is in as well.
            onKeyDown={(event) => event.key === 'Escape' && event.preventDefault()}
          >
            <Base.Description>{text}</Base.Description>
            {action && (
              <Button
                variant="quiet"
                className={styles.action}
                onClick={() => {
                  close(toast.id);
                  action.run();
                }}
              >
                {action.label}
              </Button>
            )}
            <IconButton icon={X} label={t('Dismiss')} onClick={() => close(toast.id)} />
          </Base.Root>
        );
      })}
    </Base.Viewport>,
    host,
  );
}
