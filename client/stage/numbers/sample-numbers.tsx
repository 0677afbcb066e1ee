import type { ReactElement } from 'react';
import type { Call } from '#shared/calls/call.ts';
import { CalledNumbers } from './called-numbers.tsx';
import { OnPanels } from '#client/drawing/on-panels.tsx';
import { Board } from './pickup-board.tsx';

const ORDERS = { preparing: [24, 25, 26], ready: [21, 23] };
const sample = (number: string): Call => ({ id: number, number, room: '', showsAt: '' });

/** What a zone for numbers looks like, in a preview. */
export function SampleNumbers({ shows }: { shows: 'pickup' | 'calls' }): ReactElement {
  return (
    <OnPanels>
      {(size) =>
        shows === 'pickup' ? (
          <Board board={ORDERS} newlyReady={[]} {...size} />
        ) : (
          <CalledNumbers call={sample('42')} earlier={['41', '40', '39'].map(sample)} {...size} />
        )
      }
    </OnPanels>
  );
}
