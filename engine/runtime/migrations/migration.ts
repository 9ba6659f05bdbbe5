export interface Migration {
  version: number;
}
