from django.urls import path

from play.views import digests, orders, scenes

urlpatterns = [
    path("mail/<slug:token>/confirm/", digests.confirm_digest, name="confirm_digest"),
    path("mail/<slug:token>/stop/", digests.stop_digest, name="stop_digest"),
]

campaign_urlpatterns = [
    path("posts/", scenes.post, name="post"),
    path("scenes/", scenes.scenes, name="scenes"),
    path("scenes/new/", scenes.new_scene, name="new_scene"),
    path("scenes/current/", scenes.turn_to_scene, name="turn_to_scene"),
    path("scenes/<slug:uid>/", scenes.scene, name="scene"),
    path("scenes/<slug:uid>/start/", scenes.start_scene, name="start_scene"),
    path("scenes/<slug:uid>/end/", scenes.end_scene, name="end_scene"),
    path("scenes/<slug:uid>/cast/", scenes.add_to_cast, name="add_to_cast"),
    path("scenes/<slug:uid>/cast/drop/", scenes.drop_from_cast, name="drop_from_cast"),
    path("_/scenes/<slug:uid>/read/", scenes.mark_read, name="mark_read"),
    path("scenes/<slug:uid>/turns/", orders.open_turn, name="open_scene_turn"),
    path("turns/<slug:uid>/deadline/", orders.move_deadline, name="move_deadline"),
    path("turns/<slug:uid>/orders/", orders.give_orders, name="give_orders"),
    path("turns/<slug:uid>/close/", orders.close_turn, name="close_scene_turn"),
    path("turns/<slug:uid>/results/", orders.send_result, name="send_result"),
    path("digest/", digests.digest, name="digest"),
    path("digest/stop/", digests.stop_own_digest, name="stop_own_digest"),
]
