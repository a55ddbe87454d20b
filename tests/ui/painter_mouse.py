"""Working the arena painter."""

import pygame


def until_done(player):
    while player.showing == "Waiting":
        if player.scene.job:
            player.scene.job.exception(60)
        player.scene.page  # noqa: B018 - it starts once it has been laid out
        player.wait()


def drop_map(player, path):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    player.wait()
    until_done(player)


def cell(player, column, row):
    return player.scene.easel.box(player.scene.draft.step.grid, (column, row)).center
