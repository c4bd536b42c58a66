export {
  CODE_ALPHABET,
  CODE_LENGTH,
  isRoomCode,
  OLDEST_PROTOCOL_VERSION,
  PROTOCOL_VERSION,
  ROOM_LIMITS,
} from './limits.ts';
export { readClientMessage, readRelayMessage } from './schemas.ts';
export type {
  Base,
  Change,
  ClientMessage,
  Frame,
  Hello,
  MatchHistory,
  Presence,
  Progress,
  Proposal,
  Rebuild,
  Refusal,
  RelayMessage,
  RosterEntry,
  Setup,
} from './types.ts';
