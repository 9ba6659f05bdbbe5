// Loaded only by a call that encrypts. Naming what is used keeps the rest of the library out of that download.
export { CompactEncrypt, importJWK } from 'jose';
