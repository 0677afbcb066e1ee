import { z } from 'zod';
import type { Log } from '../runtime/log.ts';
import { answer, type Channel, type Connection, type Outgoing } from './channel.ts';
import { runTopic, type Running } from './run-topic.ts';
import type { Topic, TopicKey, TopicSpec } from './topic-spec.ts';

/** The topics of one namespace. */
export interface Topics<Events extends Outgoing, Values> {
  declare: <Name extends keyof Values & string, Key extends TopicKey>(
    spec: TopicSpec<Events, Name, Key, Values[Name]>,
  ) => Topic<Events, Key, Values[Name]>;
  countRooms: () => number;
  refreshAll: () => void;
  stop: () => void;
}

export function createTopics<Events extends Outgoing, Values>(
  channel: Channel<Events>,
  log: Log,
): Topics<Events, Values> {
  const running: Running<Events>[] = [];
  // Each topic and each event adds a listener, so a dozen is no sign of a leak.
  channel.setMaxListeners(0);
  function leaveAll(this: Connection<Events>): void {
    for (const { leave } of running) leave(this);
  }
  channel.on('connection', (socket) => socket.on('disconnect', leaveAll));
  const event = { event: 'unfollow', request: z.object({ topic: z.string() }), identify() {} };
  answer(channel, log, event, ({ topic }, _caller, socket) => {
    for (const { unfollow } of running) unfollow(socket, topic);
    return true;
  });

  return {
    declare(spec) {
      const topic = runTopic(channel, spec, log);
      running.push(topic);
      return topic;
    },
    countRooms: () => running.reduce((sum, topic) => sum + topic.countRooms(), 0),
    refreshAll: () => running.forEach((topic) => topic.refreshAll()),
    stop: () => running.forEach((topic) => topic.stop()),
  };
}
