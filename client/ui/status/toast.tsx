import { clsx } from 'clsx';
import { X } from 'lucide-react';
import {
  createContext,
  use,
  useCallback,
  useEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Button, IconButton } from '../buttons/button.tsx';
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

type ShownToast = Toast & { id: number };

/** Returns a function that takes the toast back. */
type ShowToast = (toast: Toast) => () => void;

const ToastContext = createContext<ShowToast | null>(null);

export function useToast(): ShowToast {
  const show = use(ToastContext);
  if (!show) throw new Error('useToast needs a ToastProvider above it.');
  return show;
}

/** Toasts end with their provider, so put it beside the state that their actions use. */
export function ToastProvider({ children }: { children: ReactNode }): ReactElement {
  const [toasts, setToasts] = useState<ShownToast[]>([]);
  const lastId = useRef(0);
  const dismiss = useCallback((id: number) => {
    setToasts((shown) => shown.filter((toast) => toast.id !== id));
  }, []);
  const show = useCallback(
    (toast: Toast) => {
      const id = ++lastId.current;
      setToasts((shown) =>
        [{ ...toast, id }, ...shown].filter(
          (each) =>
            each.tone === 'error' || each.action !== undefined || each.id > id - MOST_STACKED,
        ),
      );
      return () => dismiss(id);
    },
    [dismiss],
  );

  return (
    <ToastContext value={show}>
      {children}
      <section className={styles.toasts} aria-label="Notifications" aria-live="polite">
        {toasts.map((toast) => (
          <ToastView key={toast.id} toast={toast} dismiss={dismiss} />
        ))}
      </section>
    </ToastContext>
  );
}

function ToastView({
  toast,
  dismiss,
}: {
  toast: ShownToast;
  dismiss: (id: number) => void;
}): ReactElement {
  const { id, text, tone, action } = toast;
  const ref = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (tone) return undefined;
    const timer = setInterval(
      () => {
        if (!ref.current?.matches(':hover, :focus-within')) dismiss(id);
      },
      action ? SHOWN_WITH_ACTION_MS : SHOWN_MS,
    );
    return () => clearInterval(timer);
  }, [id, tone, action, dismiss]);

  return (
    <div
      ref={ref}
      className={clsx(styles.toast, tone === 'error' && styles.error)}
      role={tone && 'alert'}
    >
      <p>{text}</p>
      {action && (
        <Button
          variant="quiet"
          className={styles.action}
          onClick={() => {
            dismiss(id);
            action.run();
          }}
        >
          {action.label}
        </Button>
      )}
      <IconButton icon={X} label="Dismiss" onClick={() => dismiss(id)} />
    </div>
  );
}
