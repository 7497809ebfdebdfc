import assert from "node:assert/strict";
import { test } from "node:test";

import { readAddress } from "../src/app/address";
import { practiceAddress, unpackedSpec, webAddress } from "../src/app/pupils/link";

void test("a pupil's link gives back its spec and its game", async () => {
  const spec = 'game = "set"\ntitle = "Жук & 100% 🐱"\n';
  const address = readAddress(await practiceAddress(spec, "planet"));
  assert.ok(address.page === "practice");
  assert.equal(address.game, "planet");
  assert.equal(await unpackedSpec(address.packed), spec);
});

void test("a link that a release made still opens", async () => {
  const spec = await unpackedSpec("eJzLS8xNVbBVUErJT0rKSVXiSkfjc0VDWLFcABZyDNY");
  assert.equal(spec, 'name = "dobble"\ngame = "dobble"\n\n[dobble]\n');
});

void test("only a web address can be the published page", () => {
  assert.equal(webAddress("school.example/cards/?a=1#deck=set"), "https://school.example/cards/");
  assert.equal(webAddress("http://ann:secret@school.example:8080"), "http://school.example:8080/");
  for (const typed of ["", "scho", "school.", "file:///deckpress.html", "javascript://a.b/%0Aalert(1)"]) {
    assert.equal(webAddress(typed), undefined, typed);
  }
});
