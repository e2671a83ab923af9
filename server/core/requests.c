#include "server/core/joins.h"
#include "server/core/state.h"

// Of requests over their rate, before the client is dropped.
static const Rate STRIKES = {20, 600};

static void turn_down(Server *server, Client *client, const Message *message, const char *why) {
    MessageKind kind = message->kind;
    if (!allowance_take(&client->strikes, STRIKES, server->clock.now_us)) {
        log_line("dropped %s for too many requests", address_to_text(client->address).text);
        client_dismiss(server, client, REFUSED_HELLO,
                       "The server dropped this client for sending too many requests.");
    } else if (MESSAGES[kind].refusal != REFUSED_NOTHING) {
        if (kind == MESSAGE_JOIN) joins_leave(server, client);
        client_refuse(client, MESSAGES[kind].refusal, "%s", why);
    } else if (kind == MESSAGE_CHAT || kind == MESSAGE_PLAYLIST) {
        client_tell(client, "%s", why);
    } else if (kind == MESSAGE_ORDER) {
        orders_answer(client, &message->order, ANSWER_REFUSED, why);
    }
}

static void reset_progress(Server *server, Client *client) {
    if (client->account->gear_user != NULL) {
        client_tell(client, "Leave the game before you reset your progress.");
        return;
    }
    if (!gear_ask_for(client->account, &server->cluster)) {
        client_tell(client,
                    "Your progress is not on this server just now. Leave any other game, and try again.");
        return;
    }
    account_set_gear(client->account, &(Loadout){0});
    account_tell_gear(client);
    log_line("%s reset their progress", client->name.shown);
}

static void put_out(Server *server, Client *client) {
    if (client == NULL) return;
    log_line("%s was voted out of a room", client->name.shown);
    rooms_leave(&server->rooms, client);
    client_refuse(client, REFUSED_JOIN, "The players of that room have voted you out.");
}

static void send_rooms(const Server *server, const Client *client) {
    RoomsMessage *list = memory_alloc(1, sizeof *list);
    rooms_list(&server->rooms, list);
    directory_list(server, client->by_site, list);
    client_send(client, MESSAGE_ROOMS, list);
    free(list);
}

static void take_command(Server *server, Client *client, const CommandMessage *command) {
    if (command->command == COMMAND_LIST_ROOMS) send_rooms(server, client);
    if (command->command == COMMAND_LEAVE) joins_leave(server, client);
    if (command->command == COMMAND_RESET_PROGRESS && client->state == CLIENT_PLAYER)
        reset_progress(server, client);
    if (command->command == COMMAND_BUY && client->state == CLIENT_PLAYER)
        purchase_make(server, client, command->value);
    Member *member = client->member;
    if (member == NULL) return;
    switch ((Command)command->command) {
    case COMMAND_VOTE_KICK: put_out(server, room_vote_kick(member, command->value)); return;
    case COMMAND_READY: member->ready = command->value != 0; break;
    case COMMAND_CHARACTER: member->character = command->value % CHARACTER_COUNT; break;
    default: return;
    }
    member->room->roster_changed = true;
}

static void take_outfit(Client *client, const Outfit *outfit) {
    client->outfit = *outfit;
    if (client->member != NULL && member_plays(client->member)) roster_dress(client->member);
}

static void take_join(Server *server, Client *client, const JoinMessage *join) {
    Name name;
    places_drop_stale(server, client);
    joins_leave(server, client);
    if (name_parse(join->room, &name, &(Error){0}) &&
        law_ruling(&server->law, ACT_CLOSE, name.folded, server->clock.unix_seconds()) != NULL) {
        client_refuse(client, REFUSED_JOIN, "A moderator has closed that room.");
    } else {
        joins_begin(server, client, join);
    }
}

static void take_inputs(Server *server, Client *client, const InputsMessage *inputs) {
    if (!room_take_inputs(client, inputs))
        client_dismiss(server, client, REFUSED_HELLO,
                       "The server could not understand this client's inputs.");
    else if (client->member != NULL && client->member->controls.buttons != 0 &&
             inputs->game == client->game && inputs->count > 0)
        guests_note_play(server, client);
}

// Inputs and the list of rooms are sent with nobody at the keys.
static bool shows_life(const Message *message) {
    return message->kind != MESSAGE_INPUTS &&
           (message->kind != MESSAGE_COMMAND || message->command.command != COMMAND_LIST_ROOMS);
}

void request_receive(Server *server, Client *client, Message *message) {
    // An editor may send its level with every save.
    bool trusted = server->settings.solo && message->kind == MESSAGE_JOIN;
    if (!trusted && !allowance_take(&client->allowances[message->kind], MESSAGES[message->kind].rate,
                                    server->clock.now_us)) {
        turn_down(server, client, message, "That was too fast. Wait a moment, and try again.");
        return;
    }
    if (client->locked_out || (client->state == CLIENT_VISITOR && message->kind == MESSAGE_JOIN)) {
        turn_down(server, client, message,
                  client->locked_out ? "This server needs its password."
                                     : "Only a player with a name can join.");
        return;
    }
    if (client->state == CLIENT_VISITOR) client->leave_at_us = server->clock.now_us + VISIT_US;
    if (shows_life(message)) client->active_at_us = server->clock.now_us;
    if (!guests_hold(server, client, message)) request_act(server, client, message);
}

void request_act(Server *server, Client *client, const Message *message) {
    switch (message->kind) {
    case MESSAGE_INPUTS: take_inputs(server, client, &message->inputs); break;
    case MESSAGE_JOIN: take_join(server, client, &message->join); break;
    case MESSAGE_ORDER: orders_receive(server, client, &message->order); break;
    case MESSAGE_UPLOAD: uploads_receive(server, client, &message->upload); break;
    case MESSAGE_COMMAND: take_command(server, client, &message->command); break;
    case MESSAGE_OUTFIT: take_outfit(client, &message->outfit); break;
    case MESSAGE_CHAT: chat_receive(server, client, &message->chat); break;
    case MESSAGE_BOARD_QUERY: boards_query(server, client, &message->board_query); break;
    case MESSAGE_REPLAY_QUERY: boards_fetch_replay(server, client, message->replay_query.run); break;
    default: room_receive(client, message); break;
    }
}
