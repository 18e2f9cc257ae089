// A Tiled extension for encodings_test.sh. Exporting a list of maps as "resave" has Tiled save each
// of them again beside itself, in every way that it can.
/* global tiled, TileMap, TextFile */
tiled.registerMapFormat('resave', {
    name: 'Every encoding',
    extension: 'list',
    write: function (unused, list) {
        /** @type {Record<string, number>} */
        const encodings = {
            csv: TileMap.CSV,
            xml: TileMap.XML,
            base64: TileMap.Base64,
            gzip: TileMap.Base64Gzip,
            zlib: TileMap.Base64Zlib,
            zstd: TileMap.Base64Zstandard,
        };
        for (const path of new TextFile(list).readAll().trim().split('\n')) {
            const map = tiled.mapFormat('tmx').read(path);
            /** @type {(encoding: string, label: string) => void} */
            const save = function (encoding, label) {
                map.layerDataFormat = encodings[encoding];
                const stem = path.replace(/\.tmx$/, '-' + encoding + label);
                tiled.mapFormat('tmx').write(map, stem + '.tmx');
                if (encoding !== 'xml') tiled.mapFormat('json').write(map, stem + '.tmj');
            };
            for (const encoding of path.endsWith('plain.tmx') ? Object.keys(encodings) : ['csv'])
                save(encoding, '');
            map.infinite = true;
            save('zlib', '-infinite');
        }
    },
});
