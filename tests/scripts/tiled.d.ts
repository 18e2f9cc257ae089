// The part of Tiled's scripting interface that resave.js uses.
interface TileMap {
  infinite: boolean;
  layerDataFormat: number;
}
declare const TileMap: Record<
  'CSV' | 'XML' | 'Base64' | 'Base64Gzip' | 'Base64Zlib' | 'Base64Zstandard',
  number
>;
declare class TextFile {
  constructor(path: string);
  readAll(): string;
}
declare const tiled: {
  mapFormat(name: string): { read(path: string): TileMap; write(map: TileMap, path: string): void };
  registerMapFormat(
    name: string,
    format: { name: string; extension: string; write(map: TileMap, path: string): void },
  ): void;
};
