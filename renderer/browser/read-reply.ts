export { parseJson, readReply } from '../../engine/runtime/service/read-reply.ts';
