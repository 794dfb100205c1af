import preset from 'juicebench/presets/combat.json';
import Phaser from 'phaser';
import { juiceFor, roleOf } from './glue.js';

function create() {
  const juice = juiceFor(this, preset);
  for (let index = 0; index < 64; index++) {
    const [column, row] = [index % 8, index >> 3];
    this.add.rectangle(80 * column + 40, 80 * row + 40, 80, 80, (column + row) % 2 ? 0x39344a : 0x272434);
  }
  const roles = ['♜', '♞', '♛', '♝'].map((glyph, index) => {
    const sprite = this.add.text(0, 0, glyph, { font: '60px serif', color: '#f0e6d2' }).setOrigin(0.5);
    const holder = this.add.container(200 + 80 * index, 280, [sprite]);
    // This bobbing is the game's own, and stands still in a hit-stop.
    this.tweens.add({ targets: holder, y: 270, yoyo: true, repeat: -1, delay: 200 * index });
    const target = roleOf(sprite);
    sprite.setInteractive({ useHandCursor: true }).on('pointerdown', () => {
      const neighbors = roles.filter((role) => role !== target);
      juice.play('hit', { target, neighbors, damage: 42, hp: 6, element: 'light' });
    });
    return target;
  });
}

const stage = Object.assign(document.querySelector('#stage'), { style: 'width: 640px' });
window.game = new Phaser.Game({
  parent: stage,
  width: 640,
  height: 640,
  transparent: true,
  scene: { create },
});
