import type { Socket } from 'socket.io-client';
import type { Media } from '#shared/media/media.ts';
import type { EditorTopics, EventsFromEditor, EventsToEditor } from '#shared/protocol/events.ts';
import { hearTopic } from '../follow.ts';
import { withChanges, type Feeds } from './known-feeds.ts';

export type EditorSocket = Socket<EventsToEditor, EventsFromEditor>;

export interface Topics extends Omit<EditorTopics, 'media' | 'fleet'> {
  /** The latest news of each conversion, by the file's address. */
  media: Readonly<Record<string, Media>>;
}

export type TopicName = keyof Topics;

type Listen<Value> = (
  socket: EditorSocket,
  set: (value: Value) => void,
  get: () => Value | undefined,
) => void;

/** The server sends these to every connection. Any other is asked for. */
export const UNASKED_TOPICS: { [Name in TopicName]?: Listen<Topics[Name]> } = {
  feeds(socket, set, get) {
    // A new connection starts afresh, since the server may have restored a backup or another
    // business may have signed in. Within one, a reply may have brought a feed ahead of the topic.
    let before: Feeds | undefined;
    socket.on('disconnect', () => (before = undefined));
    hearTopic<Feeds>(socket, 'feeds', (sent) => {
      set(before ? withChanges(get() ?? [], before, sent) : sent);
      before = sent;
    });
  },
  media: (socket, set, get) =>
    socket.on('media-changed', (media) => set({ ...get(), [media.url]: media })),
};
