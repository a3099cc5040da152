package dev.ballast.clients;

import dev.ballast.state.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Turns an HTTP reply into JSON, or into an error that names the call. */
public final class Replies {
    private Replies() {}

    /** The pointer says where this kind of server puts the reason for an error. Only its first line is kept. */
    public static JsonNode json(String call, int status, byte[] body, String reasonPointer) {
        JsonNode reply;
        try {
            reply = Json.MAPPER.readTree(body);
        } catch (JacksonException e) {
            throw RemoteException.answered(call, status, "the reply is not JSON");
        }
        if (status >= 300) {
            throw RemoteException.answered(
                    call,
                    status,
                    reply.at(reasonPointer).asString("").lines().findFirst().orElse(""));
        }
        return reply;
    }
}
