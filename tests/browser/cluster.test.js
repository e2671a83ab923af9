// A browser and a native player on two real servers that share a PostgreSQL.
import assert from 'node:assert/strict';
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import path from 'node:path';
import {after, test} from 'node:test';
import * as rig from './rig.js';

const {newVisitor, openTab, reach, runDash, startServer, until} = rig;

// It runs until its input is closed, and ends at once where PostgreSQL is not installed.
const postgres = spawn(path.join(rig.ROOT, 'tests/postgres'), ['run', 'sh', '-c', 'echo "$UNDERCRUST_TEST_DATABASE"; cat']);
const database = await Promise.race([once(postgres.stdout, 'data').then((url) => String(url).trim()), once(postgres, 'close').then(() => '')]);

after(async () => {
    await rig.cleanUp();
    await rig.closeBrowser();
    postgres.stdin.end();
});

async function startMember(region) {
    const data = rig.temporaryFolder();
    return {data, ...await startServer('--database', database, '--region', region, '--data', data)};
}

const playersIn = async (server, name) => (await server.api('status')).rooms.find((room) => room.name === name && room.server === 0)?.players ?? [];

test('a link to one member leads to a room on the other, and a drain brings that room back', {skip: !database}, async () => {
    const east = await startMember('East'), west = await startMember('West');
    rig.run('undercrust-tool', ['bots', '--connect', west.address, '--level', 'dash', '--room', 'lunch', '--name', 'Natif', '--seconds', '300']);
    await until('East lists the room', async () => (await east.api('status')).rooms[0]?.region === 'West');
    const page = await openTab(await newVisitor(), `${east.site}play?room=lunch&name=Ada`);
    await reach(page, 'play');
    await until('both are on West', async () => (await playersIn(west, 'lunch')).length === 2);

    const drain = rig.run('undercrust-server', ['--data', west.data, 'admin', 'drain']);
    assert.deepEqual(await drain.ended, [0, null]);
    assert.match(drain.said, /2 players moved/);
    assert.equal((await fetch(`${west.site}readyz`)).status, 503);
    await until('both are on East', async () => (await playersIn(east, 'lunch')).length === 2);
    await runDash(page);
    await until('her run is on the board of both', async () => (await west.api('boards?level=dash')).rows?.[0]?.name === 'Ada');
});
